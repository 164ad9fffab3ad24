DROP INDEX "matches_by_stage";--> statement-breakpoint
CREATE INDEX "entries_pending" ON "entries" USING btree ("tournament_id") WHERE "entries"."pending";--> statement-breakpoint
CREATE INDEX "slots_by_group" ON "slots" USING btree ("group_id");--> statement-breakpoint
CREATE INDEX "matches_by_stage_and_start" ON "matches" USING btree ("stage_id","starts_at");