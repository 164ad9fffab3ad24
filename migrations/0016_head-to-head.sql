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
ALTER TABLE "stages" DROP CONSTRAINT "stages_format";--> statement-breakpoint
ALTER TABLE "tournaments" DROP CONSTRAINT "tournaments_game";--> statement-breakpoint
ALTER TABLE "game_profiles" DROP CONSTRAINT "game_profiles_game";--> statement-breakpoint
ALTER TABLE "teams" DROP CONSTRAINT "teams_game";--> statement-breakpoint
DROP INDEX "payouts_one_unsent_for_each_prize";--> statement-breakpoint
ALTER TABLE "prize_winners" DROP CONSTRAINT "prize_winners_one_for_each_prize";--> statement-breakpoint
ALTER TABLE "images" ALTER COLUMN "uploaded_by" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "result_revisions" ALTER COLUMN "posted_by" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "prize_winners" ADD CONSTRAINT "prize_winners_once_for_each_entry" PRIMARY KEY("tournament_id","rank","award_name","entry_id");--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "best_of" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "closing_best_of" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "rounds" integer;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "group_size" integer;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "legs" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "draws" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "third_place" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "grand_final_reset" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "map_pool" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "ready_minutes" integer DEFAULT 10 NOT NULL;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "veto_seconds" integer DEFAULT 45 NOT NULL;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "report_minutes" integer DEFAULT 10 NOT NULL;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "round_plans" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "game_name" text;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "team_size" integer DEFAULT 4 NOT NULL;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "head_to_head" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "payouts" ADD COLUMN "shared" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "prize_winners" ADD COLUMN "shared" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "game_profiles" ADD COLUMN "riot_id" text;--> statement-breakpoint
ALTER TABLE "game_profiles" ADD COLUMN "riot_tagline" text;--> statement-breakpoint
ALTER TABLE "groups" ADD COLUMN "delayed_to" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "slots" ADD COLUMN "final_rank" integer;--> statement-breakpoint
ALTER TABLE "slots" ADD COLUMN "final_rank_out_of" integer;--> statement-breakpoint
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
CREATE UNIQUE INDEX "payouts_one_unsent_for_each_winner" ON "payouts" USING btree ("tournament_id","rank","award_name","entry_id") WHERE "payouts"."sent_at" is null;--> statement-breakpoint
CREATE UNIQUE INDEX "payouts_one_unsent_unless_shared" ON "payouts" USING btree ("tournament_id","rank","award_name") WHERE "payouts"."sent_at" is null and not "payouts"."shared";--> statement-breakpoint
CREATE UNIQUE INDEX "prize_winners_one_unless_shared" ON "prize_winners" USING btree ("tournament_id","rank","award_name") WHERE not "prize_winners"."shared";--> statement-breakpoint
CREATE UNIQUE INDEX "finishes_take_a_place_once" ON "finishes" USING btree ("match_id","placement") WHERE not "finishes"."is_level";--> statement-breakpoint
ALTER TABLE "stages" ADD CONSTRAINT "stages_format" CHECK ("stages"."format" in ('points', 'singleElimination', 'doubleElimination', 'roundRobin', 'swiss'));--> statement-breakpoint
ALTER TABLE "tournaments" ADD CONSTRAINT "tournaments_team_size" CHECK ("tournaments"."team_size" between 1 and 8);--> statement-breakpoint
ALTER TABLE "tournaments" ADD CONSTRAINT "tournaments_game_name" CHECK (("tournaments"."game" = 'OTHER') = ("tournaments"."game_name" is not null));--> statement-breakpoint
ALTER TABLE "tournaments" ADD CONSTRAINT "tournaments_game" CHECK ("tournaments"."game" in ('BGMI', 'FREEFIRE', 'CODM', 'VALORANT', 'CLASHOFCLANS', 'OTHER'));--> statement-breakpoint
ALTER TABLE "game_profiles" ADD CONSTRAINT "game_profiles_game" CHECK ("game_profiles"."game" in ('BGMI', 'FREEFIRE', 'CODM', 'VALORANT', 'CLASHOFCLANS'));--> statement-breakpoint
ALTER TABLE "teams" ADD CONSTRAINT "teams_game" CHECK ("teams"."game" in ('BGMI', 'FREEFIRE', 'CODM', 'VALORANT', 'CLASHOFCLANS'));--> statement-breakpoint
UPDATE "tournaments" SET "team_size" = CASE "mode" WHEN 'solo' THEN 1 WHEN 'duo' THEN 2 ELSE 4 END;--> statement-breakpoint
-- A Valorant profile held its Riot ID, with or without the tag, as its UID, and its tagline as its name.
UPDATE "game_profiles" SET
  "riot_id" = "uid",
  "riot_tagline" = "in_game_name",
  "in_game_name" = btrim(split_part("uid", '#', 1)),
  "uid" = lower(btrim(split_part("uid", '#', 1)) || '#' || btrim(coalesce(nullif(split_part("uid", '#', 2), ''), regexp_replace(rtrim("in_game_name", '#'), '^.*#', ''))))
WHERE "game" = 'VALORANT';
