ALTER TABLE "tournaments" DROP CONSTRAINT "tournaments_game";--> statement-breakpoint
ALTER TABLE "game_profiles" DROP CONSTRAINT "game_profiles_game";--> statement-breakpoint
ALTER TABLE "teams" DROP CONSTRAINT "teams_game";--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "game_name" text;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "team_size" integer DEFAULT 4 NOT NULL;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "head_to_head" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "game_profiles" ADD COLUMN "riot_id" text;--> statement-breakpoint
ALTER TABLE "game_profiles" ADD COLUMN "riot_tagline" text;--> statement-breakpoint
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
  "uid" = lower(btrim(split_part("uid", '#', 1)) || '#' || btrim(coalesce(nullif(split_part("uid", '#', 2), ''), ltrim("in_game_name", '#'))))
WHERE "game" = 'VALORANT';
