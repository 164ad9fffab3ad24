CREATE TABLE "announcements" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "announcements_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"tournament_id" uuid NOT NULL,
	"stage_id" uuid,
	"group_id" uuid,
	"to" text NOT NULL,
	"sealed_text" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "discord_hooks" (
	"organization_id" uuid PRIMARY KEY NOT NULL,
	"sealed_path" text,
	"rests_until" timestamp (3) with time zone NOT NULL,
	"failures" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "discord_posts" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "discord_posts_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"organization_id" uuid NOT NULL,
	"what" text NOT NULL,
	"tournament_id" uuid,
	"group_id" uuid,
	"due_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "bans" (
	"entry_id" uuid PRIMARY KEY NOT NULL,
	"organization_id" uuid NOT NULL,
	"reason" text NOT NULL,
	"by_staff" boolean NOT NULL,
	"until" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "alert_choices" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"choices" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "push_subscriptions" (
	"session_id" uuid PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL,
	"endpoint_digest" text NOT NULL,
	"sealed" text NOT NULL,
	CONSTRAINT "push_subscriptions_endpointDigest_unique" UNIQUE("endpoint_digest")
);
--> statement-breakpoint
CREATE TABLE "scrim_lobbies" (
	"tournament_id" uuid PRIMARY KEY NOT NULL,
	"series_id" uuid NOT NULL,
	"day" date NOT NULL,
	"step" text NOT NULL,
	"due_at" timestamp (3) with time zone,
	CONSTRAINT "scrim_lobbies_one_a_day" UNIQUE("series_id","day")
);
--> statement-breakpoint
CREATE TABLE "scrim_series" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"organization_id" uuid NOT NULL,
	"slug" text NOT NULL,
	"name" text NOT NULL,
	"game" text NOT NULL,
	"mode" text NOT NULL,
	"scoring" text NOT NULL,
	"rules_and_regulations" text NOT NULL,
	"days" integer[] NOT NULL,
	"opens_time" text NOT NULL,
	"starts_time" text NOT NULL,
	"time_zone" text NOT NULL,
	"close_minutes" integer NOT NULL,
	"matches" integer NOT NULL,
	"gap_minutes" integer NOT NULL,
	"maps" text[] NOT NULL,
	"slots" integer NOT NULL,
	"first_slot" integer NOT NULL,
	"reserved" jsonb NOT NULL,
	"ban_days" integer NOT NULL,
	"paused" boolean NOT NULL,
	"idle_lobbies" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "scrim_series_slug_unique" UNIQUE("slug")
);
--> statement-breakpoint
ALTER TABLE "entries" ADD COLUMN "slot" integer;--> statement-breakpoint
ALTER TABLE "entries" ADD COLUMN "reserved_for" uuid;--> statement-breakpoint
ALTER TABLE "matches" ADD COLUMN "room_told_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "organizations" ADD COLUMN "colour" text DEFAULT '#FFC53D' NOT NULL;--> statement-breakpoint
ALTER TABLE "organizations" ADD COLUMN "design" text DEFAULT 'arena' NOT NULL;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "series_id" uuid;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "scrim" jsonb;--> statement-breakpoint
ALTER TABLE "announcements" ADD CONSTRAINT "announcements_tournament_id_tournaments_id_fk" FOREIGN KEY ("tournament_id") REFERENCES "public"."tournaments"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "announcements" ADD CONSTRAINT "announcements_stage_id_stages_id_fk" FOREIGN KEY ("stage_id") REFERENCES "public"."stages"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "announcements" ADD CONSTRAINT "announcements_group_id_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."groups"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "discord_hooks" ADD CONSTRAINT "discord_hooks_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "discord_posts" ADD CONSTRAINT "discord_posts_organization_id_discord_hooks_organization_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."discord_hooks"("organization_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bans" ADD CONSTRAINT "bans_entry_id_entries_id_fk" FOREIGN KEY ("entry_id") REFERENCES "public"."entries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bans" ADD CONSTRAINT "bans_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "alert_choices" ADD CONSTRAINT "alert_choices_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "push_subscriptions" ADD CONSTRAINT "push_subscriptions_session_id_sessions_id_fk" FOREIGN KEY ("session_id") REFERENCES "public"."sessions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "push_subscriptions" ADD CONSTRAINT "push_subscriptions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "scrim_lobbies" ADD CONSTRAINT "scrim_lobbies_tournament_id_tournaments_id_fk" FOREIGN KEY ("tournament_id") REFERENCES "public"."tournaments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "scrim_lobbies" ADD CONSTRAINT "scrim_lobbies_series_id_scrim_series_id_fk" FOREIGN KEY ("series_id") REFERENCES "public"."scrim_series"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "scrim_series" ADD CONSTRAINT "scrim_series_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "announcements_by_tournament" ON "announcements" USING btree ("tournament_id","id");--> statement-breakpoint
CREATE INDEX "announcements_by_group" ON "announcements" USING btree ("group_id");--> statement-breakpoint
CREATE INDEX "discord_posts_due" ON "discord_posts" USING btree ("organization_id","due_at");--> statement-breakpoint
CREATE INDEX "bans_by_organization" ON "bans" USING btree ("organization_id","until");--> statement-breakpoint
CREATE INDEX "push_subscriptions_by_user" ON "push_subscriptions" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "scrim_lobbies_due" ON "scrim_lobbies" USING btree ("due_at") WHERE "scrim_lobbies"."due_at" is not null;--> statement-breakpoint
CREATE INDEX "scrim_series_by_organization" ON "scrim_series" USING btree ("organization_id");--> statement-breakpoint
CREATE UNIQUE INDEX "entries_slot_is_taken_once" ON "entries" USING btree ("tournament_id","slot") WHERE "entries"."slot" is not null and "entries"."status" not in ('lapsed', 'withdrawn');--> statement-breakpoint
CREATE INDEX "matches_with_a_room" ON "matches" USING btree ("starts_at") WHERE "matches"."sealed_room" is not null and not "matches"."has_result";--> statement-breakpoint
CREATE INDEX "tournaments_by_series" ON "tournaments" USING btree ("series_id") WHERE "tournaments"."series_id" is not null;