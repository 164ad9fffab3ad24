CREATE TABLE "codes" (
	"contact" text NOT NULL,
	"purpose" text NOT NULL,
	"digest" text NOT NULL,
	"tries" integer NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "codes_contact_purpose_pk" PRIMARY KEY("contact","purpose")
);
--> statement-breakpoint
CREATE TABLE "proofs" (
	"digest" text PRIMARY KEY NOT NULL,
	"contact" text NOT NULL,
	"purpose" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"generation" integer DEFAULT 0 NOT NULL,
	"rotated_at" timestamp (3) with time zone NOT NULL,
	"keep_signed_in" boolean NOT NULL,
	"user_agent" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "users" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"assemble_id" text NOT NULL,
	"email" text,
	"verified_phone" text,
	"google_subject" text,
	"password_hash" text,
	"username" text,
	"username_key" text,
	"username_changed_at" timestamp (3) with time zone,
	"full_name" text,
	"search_name" text NOT NULL,
	"avatar_url" text,
	"is_operator" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "users_assembleId_unique" UNIQUE("assemble_id"),
	CONSTRAINT "users_email_unique" UNIQUE("email"),
	CONSTRAINT "users_verifiedPhone_unique" UNIQUE("verified_phone"),
	CONSTRAINT "users_googleSubject_unique" UNIQUE("google_subject"),
	CONSTRAINT "users_usernameKey_unique" UNIQUE("username_key"),
	CONSTRAINT "users_email_is_lower_case" CHECK ("users"."email" = lower("users"."email")),
	CONSTRAINT "users_username_has_key" CHECK (("users"."username" is null) = ("users"."username_key" is null))
);
--> statement-breakpoint
CREATE TABLE "entries" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"sequence" integer GENERATED ALWAYS AS IDENTITY (sequence name "entries_sequence_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"tournament_id" uuid NOT NULL,
	"team_id" uuid,
	"registered_by" uuid,
	"name" text NOT NULL,
	"name_key" text NOT NULL,
	"logo_url" text,
	"status" text NOT NULL,
	"hold_expires_at" timestamp (3) with time zone,
	"wild_card" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "entries_id_and_tournament" UNIQUE("id","tournament_id"),
	CONSTRAINT "entries_hold_expires" CHECK ("entries"."status" <> 'held' or "entries"."hold_expires_at" is not null),
	CONSTRAINT "entries_status" CHECK ("entries"."status" in ('held', 'lapsed', 'confirmed', 'waitlisted', 'withdrawn', 'disqualified'))
);
--> statement-breakpoint
CREATE TABLE "lineups" (
	"entry_id" uuid NOT NULL,
	"tournament_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"substitute" boolean NOT NULL,
	"game_uid" text NOT NULL,
	"in_game_name" text NOT NULL,
	"active" boolean DEFAULT true NOT NULL,
	CONSTRAINT "lineups_entry_id_user_id_pk" PRIMARY KEY("entry_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "game_profiles" (
	"user_id" uuid NOT NULL,
	"game" text NOT NULL,
	"uid" text NOT NULL,
	"in_game_name" text NOT NULL,
	"level" integer,
	"rank" text NOT NULL,
	"cs_rank" text,
	"region" text,
	"kd_ratio" double precision,
	"rating_points" integer,
	"total_score" integer,
	"total_matches" integer,
	"win_count" integer,
	"total_kills" integer,
	"updated_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "game_profiles_user_id_game_pk" PRIMARY KEY("user_id","game"),
	CONSTRAINT "game_profiles_game" CHECK ("game_profiles"."game" in ('BGMI', 'FREEFIRE', 'CODM', 'VALORANT'))
);
--> statement-breakpoint
CREATE TABLE "groups" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"tournament_id" uuid NOT NULL,
	"stage_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"name" text NOT NULL,
	CONSTRAINT "groups_in_order" UNIQUE("stage_id","position"),
	CONSTRAINT "groups_id_and_parents" UNIQUE("id","stage_id","tournament_id")
);
--> statement-breakpoint
CREATE TABLE "slots" (
	"group_id" uuid NOT NULL,
	"tournament_id" uuid NOT NULL,
	"stage_id" uuid NOT NULL,
	"entry_id" uuid NOT NULL,
	"slot" integer NOT NULL,
	CONSTRAINT "slots_stage_id_entry_id_pk" PRIMARY KEY("stage_id","entry_id"),
	CONSTRAINT "slots_one_entry_each" UNIQUE("group_id","slot"),
	CONSTRAINT "slots_number" CHECK ("slots"."slot" > 0)
);
--> statement-breakpoint
CREATE TABLE "images" (
	"hash" text PRIMARY KEY NOT NULL,
	"webp" "bytea" NOT NULL,
	"uploaded_by" uuid NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "matches" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"sequence" integer GENERATED ALWAYS AS IDENTITY (sequence name "matches_sequence_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"group_id" uuid NOT NULL,
	"tournament_id" uuid NOT NULL,
	"stage_id" uuid NOT NULL,
	"name" text NOT NULL,
	"map" text NOT NULL,
	"starts_at" timestamp (3) with time zone NOT NULL,
	"sealed_room" text,
	"release_at" timestamp (3) with time zone,
	"revision" integer DEFAULT 0 NOT NULL,
	"has_result" boolean DEFAULT false NOT NULL,
	CONSTRAINT "matches_id_and_stage" UNIQUE("id","stage_id")
);
--> statement-breakpoint
CREATE TABLE "notifications" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "notifications_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"user_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"text" text NOT NULL,
	"path" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"read_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "organization_details" (
	"organization_id" uuid PRIMARY KEY NOT NULL,
	"sealed_bank_details" text,
	"gstin" text,
	"cin" text,
	"address" text,
	"city" text,
	"state" text,
	"pincode" text,
	"contact_email" text,
	"contact_phone" text,
	"contacts" jsonb DEFAULT '[]'::jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "organizations" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"slug" text NOT NULL,
	"name" text NOT NULL,
	"type" text,
	"size" text,
	"bio" text,
	"logo_url" text,
	"banner_url" text,
	"links" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "organizations_slug_unique" UNIQUE("slug")
);
--> statement-breakpoint
CREATE TABLE "staff" (
	"organization_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"role" text NOT NULL,
	CONSTRAINT "staff_organization_id_user_id_pk" PRIMARY KEY("organization_id","user_id"),
	CONSTRAINT "staff_role" CHECK ("staff"."role" in ('owner', 'admin', 'referee'))
);
--> statement-breakpoint
CREATE TABLE "ledger" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "ledger_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"tournament_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"reference" text NOT NULL,
	"debit" text NOT NULL,
	"credit" text NOT NULL,
	"amount" integer NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "ledger_movement_happens_once" UNIQUE("kind","reference"),
	CONSTRAINT "ledger_moves_money" CHECK ("ledger"."amount" > 0 and "ledger"."debit" <> "ledger"."credit")
);
--> statement-breakpoint
CREATE TABLE "orders" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"entry_id" uuid NOT NULL,
	"tournament_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"amount" integer NOT NULL,
	"gateway_order_id" text,
	"abandoned_because" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "orders_entryId_unique" UNIQUE("entry_id"),
	CONSTRAINT "orders_gatewayOrderId_unique" UNIQUE("gateway_order_id"),
	CONSTRAINT "orders_amount" CHECK ("orders"."amount" > 0)
);
--> statement-breakpoint
CREATE TABLE "payments" (
	"gateway_payment_id" text PRIMARY KEY NOT NULL,
	"order_id" uuid NOT NULL,
	"amount" integer NOT NULL,
	"outcome" text NOT NULL,
	"captured_at" timestamp (3) with time zone NOT NULL,
	"refunded_at" timestamp (3) with time zone,
	CONSTRAINT "payments_outcome" CHECK ("payments"."outcome" in ('seated', 'refunding', 'refunded'))
);
--> statement-breakpoint
CREATE TABLE "profiles" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"gender" text,
	"age" integer,
	"phone" text,
	"country" text,
	"state" text,
	"pincode" text,
	"city" text,
	"tagline" text,
	"highest_education" text,
	"institution_name" text,
	"course" text,
	"starting_year" integer,
	"ending_year" integer,
	"edu_state" text,
	"edu_pin_code" text,
	"skill_level" text,
	"gaming_platform" text,
	"gaming_server" text,
	"social_links" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"favourite_games" text[] DEFAULT '{}' NOT NULL,
	"card_theme" text,
	"card_mode" text,
	"consented_at" timestamp (3) with time zone,
	CONSTRAINT "profiles_age" CHECK ("profiles"."age" between 13 and 100),
	CONSTRAINT "profiles_years" CHECK ("profiles"."ending_year" >= "profiles"."starting_year")
);
--> statement-breakpoint
CREATE TABLE "finishes" (
	"match_id" uuid NOT NULL,
	"stage_id" uuid NOT NULL,
	"entry_id" uuid NOT NULL,
	"placement" integer NOT NULL,
	"kills" integer NOT NULL,
	CONSTRAINT "finishes_match_id_entry_id_pk" PRIMARY KEY("match_id","entry_id"),
	CONSTRAINT "finishes_one_per_place" UNIQUE("match_id","placement"),
	CONSTRAINT "finishes_counts" CHECK ("finishes"."placement" > 0 and "finishes"."kills" >= 0)
);
--> statement-breakpoint
CREATE TABLE "result_revisions" (
	"match_id" uuid NOT NULL,
	"revision" integer NOT NULL,
	"rows" jsonb NOT NULL,
	"posted_by" uuid NOT NULL,
	"posted_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "result_revisions_match_id_revision_pk" PRIMARY KEY("match_id","revision")
);
--> statement-breakpoint
CREATE TABLE "team_members" (
	"team_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"game" text NOT NULL,
	"place" integer NOT NULL,
	"role" text NOT NULL,
	"joined_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "team_members_user_id_game_pk" PRIMARY KEY("user_id","game"),
	CONSTRAINT "team_members_one_per_place" UNIQUE("team_id","place"),
	CONSTRAINT "team_members_place" CHECK ("team_members"."place" between 1 and 8),
	CONSTRAINT "team_members_role" CHECK ("team_members"."role" in ('teamLeader', 'starter', 'bench'))
);
--> statement-breakpoint
CREATE TABLE "team_requests" (
	"team_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "team_requests_team_id_user_id_kind_pk" PRIMARY KEY("team_id","user_id","kind"),
	CONSTRAINT "team_requests_kind" CHECK ("team_requests"."kind" in ('invite', 'request'))
);
--> statement-breakpoint
CREATE TABLE "teams" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"game" text NOT NULL,
	"name" text NOT NULL,
	"tagline" text NOT NULL,
	"description" text NOT NULL,
	"logo_url" text NOT NULL,
	"banner_url" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "teams_id_and_game" UNIQUE("id","game"),
	CONSTRAINT "teams_game" CHECK ("teams"."game" in ('BGMI', 'FREEFIRE', 'CODM'))
);
--> statement-breakpoint
CREATE TABLE "stages" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"tournament_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"name" text NOT NULL,
	"advance_per_group" integer,
	"draw_seed" text,
	CONSTRAINT "stages_in_order" UNIQUE("tournament_id","position"),
	CONSTRAINT "stages_id_and_tournament" UNIQUE("id","tournament_id"),
	CONSTRAINT "stages_advance" CHECK ("stages"."advance_per_group" > 0)
);
--> statement-breakpoint
CREATE TABLE "tournaments" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"organization_id" uuid NOT NULL,
	"kind" text DEFAULT 'tournament' NOT NULL,
	"slug" text NOT NULL,
	"name" text NOT NULL,
	"game" text NOT NULL,
	"mode" text NOT NULL,
	"banner_url" text,
	"overview" text NOT NULL,
	"rules_and_regulations" text NOT NULL,
	"important_details" text NOT NULL,
	"streaming_platform" text[] NOT NULL,
	"streaming_urls" text[] NOT NULL,
	"slots" integer NOT NULL,
	"entry_fee" integer NOT NULL,
	"list_price" integer,
	"wild_card_slots" integer DEFAULT 0 NOT NULL,
	"wild_card_fee" integer DEFAULT 0 NOT NULL,
	"total_prizepool" integer NOT NULL,
	"prize_pool" jsonb NOT NULL,
	"scoring" jsonb NOT NULL,
	"preset" text,
	"lobby_size" integer NOT NULL,
	"substitutes" integer NOT NULL,
	"room_release_minutes" integer NOT NULL,
	"time_zone" text NOT NULL,
	"registration_opens_at" timestamp (3) with time zone NOT NULL,
	"registration_closes_at" timestamp (3) with time zone NOT NULL,
	"starts_at" timestamp (3) with time zone NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"published_at" timestamp (3) with time zone,
	"featured_at" timestamp (3) with time zone,
	"drawn_at" timestamp (3) with time zone,
	"first_result_at" timestamp (3) with time zone,
	"completed_at" timestamp (3) with time zone,
	"cancelled_at" timestamp (3) with time zone,
	CONSTRAINT "tournaments_slug_unique" UNIQUE("slug"),
	CONSTRAINT "tournaments_counts" CHECK ("tournaments"."slots" > 0 and "tournaments"."lobby_size" > 1 and "tournaments"."wild_card_slots" >= 0),
	CONSTRAINT "tournaments_amounts" CHECK (least("tournaments"."entry_fee", "tournaments"."wild_card_fee", "tournaments"."total_prizepool") >= 0),
	CONSTRAINT "tournaments_list_price" CHECK ("tournaments"."list_price" > "tournaments"."entry_fee"),
	CONSTRAINT "tournaments_registration_window" CHECK ("tournaments"."registration_opens_at" < "tournaments"."registration_closes_at"),
	CONSTRAINT "tournaments_kind" CHECK ("tournaments"."kind" in ('tournament', 'scrim')),
	CONSTRAINT "tournaments_game" CHECK ("tournaments"."game" in ('BGMI', 'FREEFIRE', 'CODM')),
	CONSTRAINT "tournaments_mode" CHECK ("tournaments"."mode" in ('squad', 'duo', 'solo'))
);
--> statement-breakpoint
CREATE TABLE "sandbox_orders" (
	"id" text PRIMARY KEY NOT NULL,
	"receipt" text NOT NULL,
	"amount" integer NOT NULL,
	CONSTRAINT "sandbox_orders_receipt_unique" UNIQUE("receipt")
);
--> statement-breakpoint
CREATE TABLE "sandbox_payments" (
	"id" text PRIMARY KEY NOT NULL,
	"order_id" text NOT NULL,
	"amount" integer NOT NULL,
	"status" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "inbox_messages" (
	"id" uuid PRIMARY KEY NOT NULL,
	"sequence" integer GENERATED ALWAYS AS IDENTITY (sequence name "inbox_messages_sequence_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"to" text NOT NULL,
	"channel" text NOT NULL,
	"subject" text NOT NULL,
	"text" text NOT NULL,
	"code" text,
	"sent_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "throttles" (
	"key" text PRIMARY KEY NOT NULL,
	"count" integer NOT NULL,
	"resets_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "entries" ADD CONSTRAINT "entries_tournament_id_tournaments_id_fk" FOREIGN KEY ("tournament_id") REFERENCES "public"."tournaments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "entries" ADD CONSTRAINT "entries_team_id_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."teams"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "entries" ADD CONSTRAINT "entries_registered_by_users_id_fk" FOREIGN KEY ("registered_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lineups" ADD CONSTRAINT "lineups_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lineups" ADD CONSTRAINT "lineups_entry" FOREIGN KEY ("entry_id","tournament_id") REFERENCES "public"."entries"("id","tournament_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "game_profiles" ADD CONSTRAINT "game_profiles_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "groups" ADD CONSTRAINT "groups_stage" FOREIGN KEY ("stage_id","tournament_id") REFERENCES "public"."stages"("id","tournament_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "slots" ADD CONSTRAINT "slots_group" FOREIGN KEY ("group_id","stage_id","tournament_id") REFERENCES "public"."groups"("id","stage_id","tournament_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "slots" ADD CONSTRAINT "slots_entry" FOREIGN KEY ("entry_id","tournament_id") REFERENCES "public"."entries"("id","tournament_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "images" ADD CONSTRAINT "images_uploaded_by_users_id_fk" FOREIGN KEY ("uploaded_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "matches" ADD CONSTRAINT "matches_group" FOREIGN KEY ("group_id","stage_id","tournament_id") REFERENCES "public"."groups"("id","stage_id","tournament_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "organization_details" ADD CONSTRAINT "organization_details_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "staff" ADD CONSTRAINT "staff_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "staff" ADD CONSTRAINT "staff_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger" ADD CONSTRAINT "ledger_tournament_id_tournaments_id_fk" FOREIGN KEY ("tournament_id") REFERENCES "public"."tournaments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_entry" FOREIGN KEY ("entry_id","tournament_id") REFERENCES "public"."entries"("id","tournament_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments" ADD CONSTRAINT "payments_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "profiles" ADD CONSTRAINT "profiles_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "finishes" ADD CONSTRAINT "finishes_match" FOREIGN KEY ("match_id","stage_id") REFERENCES "public"."matches"("id","stage_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "finishes" ADD CONSTRAINT "finishes_slot" FOREIGN KEY ("stage_id","entry_id") REFERENCES "public"."slots"("stage_id","entry_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "result_revisions" ADD CONSTRAINT "result_revisions_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "result_revisions" ADD CONSTRAINT "result_revisions_posted_by_users_id_fk" FOREIGN KEY ("posted_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "team_members" ADD CONSTRAINT "team_members_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "team_members" ADD CONSTRAINT "team_members_team" FOREIGN KEY ("team_id","game") REFERENCES "public"."teams"("id","game") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "team_requests" ADD CONSTRAINT "team_requests_team_id_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."teams"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "team_requests" ADD CONSTRAINT "team_requests_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stages" ADD CONSTRAINT "stages_tournament_id_tournaments_id_fk" FOREIGN KEY ("tournament_id") REFERENCES "public"."tournaments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tournaments" ADD CONSTRAINT "tournaments_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sandbox_payments" ADD CONSTRAINT "sandbox_payments_order_id_sandbox_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."sandbox_orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "sessions_by_user" ON "sessions" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "entries_by_tournament" ON "entries" USING btree ("tournament_id","sequence");--> statement-breakpoint
CREATE INDEX "entries_by_status" ON "entries" USING btree ("tournament_id","status","hold_expires_at");--> statement-breakpoint
CREATE INDEX "entries_by_registrant" ON "entries" USING btree ("registered_by");--> statement-breakpoint
CREATE UNIQUE INDEX "entries_team_enters_once" ON "entries" USING btree ("tournament_id","team_id") WHERE "entries"."status" not in ('lapsed', 'withdrawn');--> statement-breakpoint
CREATE UNIQUE INDEX "entries_name_enters_once" ON "entries" USING btree ("tournament_id","name_key") WHERE "entries"."status" not in ('lapsed', 'withdrawn');--> statement-breakpoint
CREATE INDEX "lineups_by_user" ON "lineups" USING btree ("user_id");--> statement-breakpoint
CREATE UNIQUE INDEX "lineups_player_plays_once" ON "lineups" USING btree ("tournament_id","user_id") WHERE "lineups"."active";--> statement-breakpoint
CREATE UNIQUE INDEX "lineups_uid_plays_once" ON "lineups" USING btree ("tournament_id","game_uid") WHERE "lineups"."active";--> statement-breakpoint
CREATE INDEX "groups_by_tournament" ON "groups" USING btree ("tournament_id");--> statement-breakpoint
CREATE INDEX "slots_by_entry" ON "slots" USING btree ("entry_id");--> statement-breakpoint
CREATE INDEX "matches_by_group" ON "matches" USING btree ("group_id");--> statement-breakpoint
CREATE INDEX "matches_by_stage" ON "matches" USING btree ("stage_id");--> statement-breakpoint
CREATE INDEX "notifications_by_user" ON "notifications" USING btree ("user_id","id");--> statement-breakpoint
CREATE INDEX "staff_by_user" ON "staff" USING btree ("user_id");--> statement-breakpoint
CREATE UNIQUE INDEX "staff_one_owner" ON "staff" USING btree ("organization_id") WHERE "staff"."role" = 'owner';--> statement-breakpoint
CREATE INDEX "ledger_by_tournament" ON "ledger" USING btree ("tournament_id");--> statement-breakpoint
CREATE INDEX "orders_by_user" ON "orders" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "payments_by_order" ON "payments" USING btree ("order_id");--> statement-breakpoint
CREATE UNIQUE INDEX "payments_one_seat_per_order" ON "payments" USING btree ("order_id") WHERE "payments"."outcome" = 'seated';--> statement-breakpoint
CREATE UNIQUE INDEX "team_members_one_leader" ON "team_members" USING btree ("team_id") WHERE "team_members"."role" = 'teamLeader';--> statement-breakpoint
CREATE INDEX "team_requests_by_user" ON "team_requests" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "tournaments_by_organization" ON "tournaments" USING btree ("organization_id");--> statement-breakpoint
CREATE INDEX "inbox_messages_by_recipient" ON "inbox_messages" USING btree ("to");