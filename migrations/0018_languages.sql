ALTER TABLE "bans" ADD COLUMN "reason_words" jsonb;--> statement-breakpoint
ALTER TABLE "discord_hooks" ADD COLUMN "language" text DEFAULT 'en' NOT NULL;--> statement-breakpoint
ALTER TABLE "changes" ADD COLUMN "words" jsonb;--> statement-breakpoint
ALTER TABLE "amendments" ADD COLUMN "words" jsonb;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "overview_words" jsonb;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "mismatch_words" jsonb;--> statement-breakpoint
ALTER TABLE "refunds" ADD COLUMN "failure_words" jsonb;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "chosen_language" text;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "browser_language" text;--> statement-breakpoint
ALTER TABLE "notifications" ADD COLUMN "words" jsonb;--> statement-breakpoint
ALTER TABLE "announcements" ADD COLUMN "to_words" jsonb;--> statement-breakpoint
ALTER TABLE "result_revisions" ADD COLUMN "reason_words" jsonb;--> statement-breakpoint
ALTER TABLE "operator_log" ADD COLUMN "words" jsonb;