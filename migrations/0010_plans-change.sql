CREATE TABLE "amendments" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "amendments_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"tournament_id" uuid NOT NULL,
	"changes" text[] NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "discord_posts" ADD COLUMN "amendment_id" bigint;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "amended_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "accepted_start" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "full_refund_until" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "amendments" ADD CONSTRAINT "amendments_tournament_id_tournaments_id_fk" FOREIGN KEY ("tournament_id") REFERENCES "public"."tournaments"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "amendments_by_tournament" ON "amendments" USING btree ("tournament_id","id");--> statement-breakpoint
CREATE TABLE "prize_winners" (
	"tournament_id" uuid NOT NULL,
	"rank" text NOT NULL,
	"award_name" text DEFAULT '' NOT NULL,
	"entry_id" uuid NOT NULL,
	"player_id" uuid,
	"amount" integer NOT NULL,
	"named" boolean DEFAULT false NOT NULL,
	CONSTRAINT "prize_winners_one_for_each_prize" PRIMARY KEY("tournament_id","rank","award_name")
);
--> statement-breakpoint
ALTER TABLE "payouts" DROP CONSTRAINT "payouts_one_for_each_prize";--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "reopenings" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "payouts" ADD COLUMN "award_name" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "payouts" ADD COLUMN "paid_before" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "payouts" ADD COLUMN "superseded" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "payouts" ADD COLUMN "overpaid" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "prize_winners" ADD CONSTRAINT "prize_winners_player_id_users_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "prize_winners" ADD CONSTRAINT "prize_winners_entry" FOREIGN KEY ("entry_id","tournament_id") REFERENCES "public"."entries"("id","tournament_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "payouts_one_unsent_for_each_prize" ON "payouts" USING btree ("tournament_id","rank","award_name") WHERE "payouts"."sent_at" is null;--> statement-breakpoint
CREATE INDEX "payouts_by_tournament" ON "payouts" USING btree ("tournament_id");--> statement-breakpoint
ALTER TABLE "payouts" ADD CONSTRAINT "payouts_differences" CHECK ("payouts"."paid_before" >= 0 and "payouts"."overpaid" between 0 and "payouts"."gross");--> statement-breakpoint
INSERT INTO "prize_winners" ("tournament_id", "rank", "entry_id", "player_id", "amount", "named")
SELECT "tournament_id", "rank", "entry_id", "player_id", "gross", "rank" = 'mvp' FROM "payouts";
--> statement-breakpoint
CREATE TABLE "given_answers" (
	"request" text PRIMARY KEY NOT NULL,
	"sealed_answer" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "group_referees" (
	"group_id" uuid NOT NULL,
	"tournament_id" uuid NOT NULL,
	"stage_id" uuid NOT NULL,
	"organization_id" uuid,
	"user_id" uuid,
	CONSTRAINT "group_referees_once" UNIQUE("group_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "shifts" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "shifts_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"stage_id" uuid NOT NULL,
	"match_ids" uuid[] NOT NULL,
	"minutes" integer NOT NULL,
	"user_id" uuid NOT NULL,
	"session_id" uuid NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "announcements" ADD COLUMN "other_group_ids" uuid[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "group_referees" ADD CONSTRAINT "group_referees_group" FOREIGN KEY ("group_id","stage_id","tournament_id") REFERENCES "public"."groups"("id","stage_id","tournament_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "group_referees" ADD CONSTRAINT "group_referees_staff" FOREIGN KEY ("organization_id","user_id") REFERENCES "public"."staff"("organization_id","user_id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shifts" ADD CONSTRAINT "shifts_stage_id_stages_id_fk" FOREIGN KEY ("stage_id") REFERENCES "public"."stages"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shifts" ADD CONSTRAINT "shifts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "group_referees_by_stage" ON "group_referees" USING btree ("stage_id");--> statement-breakpoint
CREATE INDEX "group_referees_by_user" ON "group_referees" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "shifts_by_stage" ON "shifts" USING btree ("stage_id");--> statement-breakpoint
CREATE TABLE "slot_offers" (
	"entry_id" uuid PRIMARY KEY NOT NULL,
	"group_id" uuid NOT NULL,
	"slot" integer NOT NULL,
	"pool" integer
);
--> statement-breakpoint
ALTER TABLE "slots" DROP CONSTRAINT "slots_one_entry_each";--> statement-breakpoint
ALTER TABLE "match_participants" DROP CONSTRAINT "match_participants_one_entry_each";--> statement-breakpoint
ALTER TABLE "entries" ADD COLUMN "admitted_free_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "entries" ADD COLUMN "readmitted_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "slots" ADD COLUMN "left_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "matches" ADD COLUMN "password_seen" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "match_participants" ADD COLUMN "has_left" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "slot_offers" ADD CONSTRAINT "slot_offers_entry_id_entries_id_fk" FOREIGN KEY ("entry_id") REFERENCES "public"."entries"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "slot_offers" ADD CONSTRAINT "slot_offers_group_id_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."groups"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "slot_offers_by_group" ON "slot_offers" USING btree ("group_id");--> statement-breakpoint
CREATE UNIQUE INDEX "slots_are_taken_once" ON "slots" USING btree ("group_id","slot") WHERE "slots"."left_at" is null;--> statement-breakpoint
CREATE UNIQUE INDEX "match_participants_slot_is_taken_once" ON "match_participants" USING btree ("match_id","slot") WHERE not "match_participants"."has_left";--> statement-breakpoint
ALTER TABLE "bans" DROP CONSTRAINT "bans_entry_id_entries_id_fk";
--> statement-breakpoint
ALTER TABLE "bans" DROP CONSTRAINT "bans_pkey";--> statement-breakpoint
ALTER TABLE "bans" ALTER COLUMN "entry_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "bans" ALTER COLUMN "until" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "bans" ADD COLUMN "id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL;--> statement-breakpoint
ALTER TABLE "bans" ADD COLUMN "scope" text;--> statement-breakpoint
ALTER TABLE "bans" ADD COLUMN "tournament_id" uuid;--> statement-breakpoint
ALTER TABLE "bans" ADD COLUMN "subjects" text[];--> statement-breakpoint
ALTER TABLE "bans" ADD COLUMN "name" text;--> statement-breakpoint
ALTER TABLE "bans" ADD COLUMN "search_name" text;--> statement-breakpoint
ALTER TABLE "bans" ADD COLUMN "about_id" uuid;--> statement-breakpoint
ALTER TABLE "bans" ADD COLUMN "ending" text;--> statement-breakpoint
ALTER TABLE "bans" ADD COLUMN "tell_end_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "bans" ADD COLUMN "created_at" timestamp (3) with time zone;--> statement-breakpoint
-- A stored ban read its team and its line-up from its entry, and held in scrims only.
UPDATE "bans" b SET
	"scope" = 'scrims',
	"tournament_id" = e."tournament_id",
	"name" = e."name",
	"search_name" = coalesce(e."search_name", e."name_key"),
	"about_id" = CASE WHEN e."team_id" IS NULL THEN e."registered_by" END,
	"tell_end_at" = b."until",
	"created_at" = e."created_at",
	"subjects" = array_remove(
		ARRAY['team:' || e."team_id"] || ARRAY(
			SELECT unnest(ARRAY['account:' || l."user_id", 'uid:' || t."game" || ':' || l."game_uid"])
			FROM "lineups" l WHERE l."entry_id" = e."id" AND l."game_uid" IS DISTINCT FROM l."user_id"::text
		),
		NULL
	)
FROM "entries" e JOIN "tournaments" t ON t."id" = e."tournament_id"
WHERE e."id" = b."entry_id";--> statement-breakpoint
UPDATE "bans" SET "ending" = 'expired', "tell_end_at" = NULL, "subjects" = '{}', "name" = '', "search_name" = '', "about_id" = NULL
WHERE "until" <= now();--> statement-breakpoint
ALTER TABLE "bans" ALTER COLUMN "scope" SET NOT NULL;--> statement-breakpoint
ALTER TABLE "bans" ALTER COLUMN "subjects" SET NOT NULL;--> statement-breakpoint
ALTER TABLE "bans" ALTER COLUMN "name" SET NOT NULL;--> statement-breakpoint
ALTER TABLE "bans" ALTER COLUMN "search_name" SET NOT NULL;--> statement-breakpoint
ALTER TABLE "bans" ALTER COLUMN "created_at" SET NOT NULL;--> statement-breakpoint
ALTER TABLE "entries" ADD COLUMN "former_keys" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "entries" ADD COLUMN "named_by_staff" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "game_profiles" ADD COLUMN "uid_to_carry" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "bans" ADD CONSTRAINT "bans_about_id_users_id_fk" FOREIGN KEY ("about_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "bans_by_entry" ON "bans" USING btree ("entry_id");--> statement-breakpoint
CREATE INDEX "bans_by_subject" ON "bans" USING gin ("subjects");--> statement-breakpoint
CREATE INDEX "bans_ending" ON "bans" USING btree ("tell_end_at") WHERE "bans"."tell_end_at" is not null;--> statement-breakpoint
CREATE INDEX "game_profiles_to_carry" ON "game_profiles" USING btree ("user_id") WHERE "game_profiles"."uid_to_carry";--> statement-breakpoint
ALTER TABLE "bans" ADD CONSTRAINT "bans_scope" CHECK ("bans"."scope" in ('all', 'scrims', 'tournament'));--> statement-breakpoint
ALTER TABLE "bans" ADD CONSTRAINT "bans_ending_known" CHECK ("bans"."ending" in ('lifted', 'played', 'expired'));--> statement-breakpoint
ALTER TABLE "bans" ADD CONSTRAINT "bans_bar_has_tournament" CHECK ("bans"."scope" <> 'tournament' or "bans"."tournament_id" is not null);--> statement-breakpoint
ALTER TABLE "bans" ADD CONSTRAINT "bans_from_scrims_end" CHECK ("bans"."scope" <> 'scrims' or "bans"."until" is not null);