ALTER TABLE "announcements" ADD COLUMN "to_words" jsonb;--> statement-breakpoint
ALTER TABLE "result_revisions" ADD COLUMN "reason_words" jsonb;