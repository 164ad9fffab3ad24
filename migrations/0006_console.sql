CREATE TABLE "disputes" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"tournament_id" uuid NOT NULL,
	"match_id" uuid NOT NULL,
	"revision" integer NOT NULL,
	"entry_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"text" text NOT NULL,
	"screenshot_url" text,
	"status" text DEFAULT 'open' NOT NULL,
	"answer" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "disputes_once" UNIQUE("match_id","entry_id","revision"),
	CONSTRAINT "disputes_status" CHECK ("disputes"."status" in ('open', 'upheld', 'dismissed'))
);
--> statement-breakpoint
CREATE TABLE "changes" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "changes_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"organization_id" uuid NOT NULL,
	"tournament_id" uuid,
	"actor_id" uuid,
	"text" text NOT NULL,
	"about_id" uuid,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "invitations" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"organization_id" uuid NOT NULL,
	"user_id" uuid,
	"email" text,
	"role" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "invitations_invitee" CHECK (("invitations"."user_id" is null) <> ("invitations"."email" is null)),
	CONSTRAINT "invitations_role" CHECK ("invitations"."role" in ('admin', 'referee'))
);
--> statement-breakpoint
CREATE TABLE "rulings" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"sequence" integer GENERATED ALWAYS AS IDENTITY (sequence name "rulings_sequence_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"stage_id" uuid NOT NULL,
	"entry_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"points" integer NOT NULL,
	"among" jsonb,
	"reason" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"revoked_at" timestamp (3) with time zone,
	CONSTRAINT "rulings_kind" CHECK ("rulings"."kind" in ('penalty', 'bonus', 'tie', 'disqualification'))
);
--> statement-breakpoint
ALTER TABLE "entries" ADD COLUMN "search_name" text;--> statement-breakpoint
ALTER TABLE "entries" ADD COLUMN "enters_at" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "entries" ADD COLUMN "pending" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "entries" ADD COLUMN "checked_in_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "entries" ADD COLUMN "exit" text;--> statement-breakpoint
ALTER TABLE "slots" ADD COLUMN "pool" integer;--> statement-breakpoint
ALTER TABLE "slots" ADD COLUMN "head_start" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "slots" ADD COLUMN "advanced_to" integer;--> statement-breakpoint
ALTER TABLE "matches" ADD COLUMN "minutes" integer;--> statement-breakpoint
ALTER TABLE "matches" ADD COLUMN "pools" integer[];--> statement-breakpoint
ALTER TABLE "matches" ADD COLUMN "voided_because" text;--> statement-breakpoint
ALTER TABLE "finishes" ADD COLUMN "players" jsonb;--> statement-breakpoint
ALTER TABLE "result_revisions" ADD COLUMN "reason" text;--> statement-breakpoint
ALTER TABLE "result_revisions" ADD COLUMN "evidence_url" text;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "byes" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "matches" integer;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "day" integer;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "pools" integer;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "pools_per_match" integer;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "invited_slots" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "head_start" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "rush_points" integer;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "draw_method" text DEFAULT 'random' NOT NULL;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "drawn_teams" integer;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "wild_card_stage" integer;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "first_slot" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "needs_approval" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "check_in_opens" integer;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "check_in_closes" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "dispute_minutes" integer DEFAULT 30 NOT NULL;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "check_in_called_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "no_shows_released_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "disputes" ADD CONSTRAINT "disputes_tournament_id_tournaments_id_fk" FOREIGN KEY ("tournament_id") REFERENCES "public"."tournaments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "disputes" ADD CONSTRAINT "disputes_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "disputes" ADD CONSTRAINT "disputes_entry_id_entries_id_fk" FOREIGN KEY ("entry_id") REFERENCES "public"."entries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "disputes" ADD CONSTRAINT "disputes_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "changes" ADD CONSTRAINT "changes_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "changes" ADD CONSTRAINT "changes_actor_id_users_id_fk" FOREIGN KEY ("actor_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "changes" ADD CONSTRAINT "changes_about_id_users_id_fk" FOREIGN KEY ("about_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rulings" ADD CONSTRAINT "rulings_slot" FOREIGN KEY ("stage_id","entry_id") REFERENCES "public"."slots"("stage_id","entry_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "disputes_by_tournament" ON "disputes" USING btree ("tournament_id","status");--> statement-breakpoint
CREATE INDEX "disputes_by_user" ON "disputes" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "changes_by_organization" ON "changes" USING btree ("organization_id","id");--> statement-breakpoint
CREATE INDEX "changes_by_tournament" ON "changes" USING btree ("tournament_id","id");--> statement-breakpoint
CREATE INDEX "changes_about_user" ON "changes" USING btree ("about_id") WHERE "changes"."about_id" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "invitations_one_for_an_account" ON "invitations" USING btree ("user_id","organization_id");--> statement-breakpoint
CREATE UNIQUE INDEX "invitations_one_for_an_email" ON "invitations" USING btree ("email","organization_id");--> statement-breakpoint
CREATE INDEX "rulings_by_slot" ON "rulings" USING btree ("stage_id","entry_id");--> statement-breakpoint
CREATE UNIQUE INDEX "rulings_disqualify_once" ON "rulings" USING btree ("entry_id") WHERE "rulings"."kind" = 'disqualification' and "rulings"."revoked_at" is null;--> statement-breakpoint
CREATE INDEX "tournaments_checking_in" ON "tournaments" USING btree ("starts_at") WHERE "tournaments"."check_in_opens" is not null and "tournaments"."no_shows_released_at" is null and "tournaments"."drawn_at" is null;--> statement-breakpoint
ALTER TABLE "stages" ADD CONSTRAINT "stages_draw_method" CHECK ("stages"."draw_method" in ('random', 'snake', 'manual'));--> statement-breakpoint
UPDATE "stages" SET "drawn_teams" = (SELECT count(*) FROM "slots" WHERE "slots"."stage_id" = "stages"."id") WHERE "draw_seed" IS NOT NULL;--> statement-breakpoint
UPDATE "slots" SET "advanced_to" = "next"."position"
FROM "stages" "own", "stages" "next", "slots" "later"
WHERE "own"."id" = "slots"."stage_id" AND "next"."tournament_id" = "own"."tournament_id" AND "next"."position" = "own"."position" + 1
  AND "later"."stage_id" = "next"."id" AND "later"."entry_id" = "slots"."entry_id";--> statement-breakpoint
ALTER TABLE "matches" ADD COLUMN "replay_of" uuid;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "drawn_by" text;--> statement-breakpoint
ALTER TABLE "stages" ADD CONSTRAINT "stages_drawn_by" CHECK ("stages"."drawn_by" in ('random', 'snake', 'manual'));