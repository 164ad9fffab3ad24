CREATE TABLE "duel_messages" (
	"number" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "duel_messages_number_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"duel_id" uuid NOT NULL,
	"side" integer,
	"user_id" uuid,
	"text" text NOT NULL,
	"is_call" boolean NOT NULL,
	"key" text,
	"sent_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "duel_messages_once" UNIQUE("duel_id","key")
);
--> statement-breakpoint
CREATE TABLE "duels" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"group_id" uuid NOT NULL,
	"tournament_id" uuid NOT NULL,
	"stage_id" uuid NOT NULL,
	"bracket" text NOT NULL,
	"round" integer NOT NULL,
	"position" integer NOT NULL,
	"best_of" integer NOT NULL,
	"first_seed" integer,
	"second_seed" integer,
	"first_entry_id" uuid,
	"second_entry_id" uuid,
	"status" text NOT NULL,
	"result" jsonb,
	"decided_at" timestamp (3) with time zone,
	"match_id" uuid,
	"ready_at" jsonb NOT NULL,
	"began_at" timestamp (3) with time zone,
	"veto" jsonb NOT NULL,
	"reports" jsonb NOT NULL,
	"stands_at" timestamp (3) with time zone,
	"referee_call" text,
	"reminded_for" timestamp (3) with time zone,
	"late_for" timestamp (3) with time zone,
	CONSTRAINT "duels_matchId_unique" UNIQUE("match_id"),
	CONSTRAINT "duels_in_place" UNIQUE("group_id","bracket","round","position"),
	CONSTRAINT "duels_bracket" CHECK ("duels"."bracket" in ('main', 'upper', 'lower', 'thirdPlace', 'grandFinal')),
	CONSTRAINT "duels_status" CHECK ("duels"."status" in ('waiting', 'ready', 'reported', 'done', 'bye', 'skipped')),
	CONSTRAINT "duels_referee_call" CHECK ("duels"."referee_call" in ('late', 'conflict', 'called')),
	CONSTRAINT "duels_two_teams" CHECK ("duels"."first_entry_id" <> "duels"."second_entry_id"),
	CONSTRAINT "duels_done_with_result" CHECK (("duels"."status" = 'done') = ("duels"."result" is not null))
);
--> statement-breakpoint
ALTER TABLE "finishes" DROP CONSTRAINT "finishes_one_per_place";--> statement-breakpoint
ALTER TABLE "images" ALTER COLUMN "uploaded_by" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "result_revisions" ALTER COLUMN "posted_by" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "finishes" ADD COLUMN "is_level" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "duel_messages" ADD CONSTRAINT "duel_messages_duel_id_duels_id_fk" FOREIGN KEY ("duel_id") REFERENCES "public"."duels"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "duel_messages" ADD CONSTRAINT "duel_messages_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "duels" ADD CONSTRAINT "duels_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "duels" ADD CONSTRAINT "duels_group" FOREIGN KEY ("group_id","stage_id","tournament_id") REFERENCES "public"."groups"("id","stage_id","tournament_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "duels" ADD CONSTRAINT "duels_first_entry" FOREIGN KEY ("first_entry_id","tournament_id") REFERENCES "public"."entries"("id","tournament_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "duels" ADD CONSTRAINT "duels_second_entry" FOREIGN KEY ("second_entry_id","tournament_id") REFERENCES "public"."entries"("id","tournament_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "duel_messages_by_user" ON "duel_messages" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "duels_by_stage" ON "duels" USING btree ("stage_id","status");--> statement-breakpoint
CREATE INDEX "duels_by_first_entry" ON "duels" USING btree ("first_entry_id");--> statement-breakpoint
CREATE INDEX "duels_by_second_entry" ON "duels" USING btree ("second_entry_id");--> statement-breakpoint
CREATE INDEX "duels_yet_to_begin" ON "duels" USING btree ("tournament_id") WHERE "duels"."status" = 'ready' and "duels"."began_at" is null;--> statement-breakpoint
CREATE INDEX "duels_with_a_report" ON "duels" USING btree ("stands_at") WHERE "duels"."stands_at" is not null;--> statement-breakpoint
CREATE INDEX "duels_for_a_referee" ON "duels" USING btree ("tournament_id") WHERE "duels"."referee_call" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "finishes_take_a_place_once" ON "finishes" USING btree ("match_id","placement") WHERE not "finishes"."is_level";