ALTER TABLE "changes" ADD COLUMN "words" jsonb;--> statement-breakpoint
ALTER TABLE "amendments" ADD COLUMN "words" jsonb;