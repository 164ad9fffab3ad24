ALTER TABLE "users" ADD COLUMN "chosen_language" text;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "browser_language" text;--> statement-breakpoint
ALTER TABLE "notifications" ADD COLUMN "words" jsonb;