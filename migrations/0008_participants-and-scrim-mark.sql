ALTER TABLE "stages" ADD COLUMN "format" text DEFAULT 'points' NOT NULL;--> statement-breakpoint
ALTER TABLE "stages" ADD CONSTRAINT "stages_format" CHECK ("stages"."format" in ('points'));--> statement-breakpoint

CREATE TABLE "match_participants" (
	"match_id" uuid NOT NULL,
	"stage_id" uuid NOT NULL,
	"entry_id" uuid NOT NULL,
	"slot" integer NOT NULL,
	CONSTRAINT "match_participants_match_id_entry_id_pk" PRIMARY KEY("match_id","entry_id"),
	CONSTRAINT "match_participants_one_entry_each" UNIQUE("match_id","slot")
);
--> statement-breakpoint
-- A match without pools is played by its whole group. Pools are numbered again from the group's first slot.
INSERT INTO "match_participants" ("match_id", "stage_id", "entry_id", "slot")
SELECT m."id", m."stage_id", s."entry_id",
	CASE WHEN m."pools" IS NULL THEN s."slot"
		ELSE s."first_slot" - 1 + row_number() OVER (PARTITION BY m."id" ORDER BY s."slot") END
FROM "matches" m
JOIN (SELECT *, min("slot") OVER (PARTITION BY "group_id") AS "first_slot" FROM "slots") s ON s."group_id" = m."group_id"
WHERE m."pools" IS NULL OR s."pool" = ANY (m."pools");--> statement-breakpoint
ALTER TABLE "match_participants" ADD CONSTRAINT "match_participants_match" FOREIGN KEY ("match_id","stage_id") REFERENCES "public"."matches"("id","stage_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "match_participants" ADD CONSTRAINT "match_participants_slot" FOREIGN KEY ("stage_id","entry_id") REFERENCES "public"."slots"("stage_id","entry_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "match_participants_by_entry" ON "match_participants" USING btree ("entry_id","stage_id");--> statement-breakpoint
ALTER TABLE "finishes" ADD CONSTRAINT "finishes_participant" FOREIGN KEY ("match_id","entry_id") REFERENCES "public"."match_participants"("match_id","entry_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint

ALTER TABLE "scrim_lobbies" DROP CONSTRAINT "scrim_lobbies_tournament_id_tournaments_id_fk";--> statement-breakpoint
ALTER TABLE "scrim_lobbies" ADD COLUMN "maps" text[], ADD COLUMN "gap_minutes" integer, ADD COLUMN "ban_days" integer;--> statement-breakpoint
UPDATE "scrim_lobbies" SET
	"maps" = ARRAY(SELECT jsonb_array_elements_text(t."scrim"->'maps')),
	"gap_minutes" = (t."scrim"->>'gapMinutes')::integer,
	"ban_days" = (t."scrim"->>'banDays')::integer
FROM "tournaments" t WHERE t."id" = "scrim_lobbies"."tournament_id";--> statement-breakpoint
ALTER TABLE "scrim_lobbies" ALTER COLUMN "maps" SET NOT NULL, ALTER COLUMN "gap_minutes" SET NOT NULL, ALTER COLUMN "ban_days" SET NOT NULL;--> statement-breakpoint
ALTER TABLE "tournaments" DROP CONSTRAINT "tournaments_kind";--> statement-breakpoint
ALTER TABLE "tournaments" DROP COLUMN "kind";--> statement-breakpoint
ALTER TABLE "tournaments" DROP COLUMN "scrim";--> statement-breakpoint
ALTER TABLE "tournaments" ADD CONSTRAINT "tournaments_id_and_series" UNIQUE("id","series_id");--> statement-breakpoint
ALTER TABLE "scrim_lobbies" ADD CONSTRAINT "scrim_lobbies_tournament" FOREIGN KEY ("tournament_id","series_id") REFERENCES "public"."tournaments"("id","series_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
-- The way back, checked at the commit, since the tournament is made first. Drizzle's tables cannot describe it.
ALTER TABLE "scrim_lobbies" ADD CONSTRAINT "scrim_lobbies_tournament_and_series" UNIQUE("tournament_id","series_id");--> statement-breakpoint
ALTER TABLE "tournaments" ADD CONSTRAINT "tournaments_scrim_has_lobby" FOREIGN KEY ("id","series_id") REFERENCES "public"."scrim_lobbies"("tournament_id","series_id") DEFERRABLE INITIALLY DEFERRED;
