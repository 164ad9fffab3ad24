ALTER TABLE "orders" ADD COLUMN "mismatch_words" jsonb;--> statement-breakpoint
ALTER TABLE "refunds" ADD COLUMN "failure_words" jsonb;--> statement-breakpoint
ALTER TABLE "operator_log" ADD COLUMN "words" jsonb;