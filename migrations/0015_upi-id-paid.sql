ALTER TABLE "payouts" ADD COLUMN "sealed_earlier_upi_ids" text;--> statement-breakpoint
ALTER TABLE "payouts" ADD COLUMN "sealed_paid_to" text;--> statement-breakpoint
UPDATE "payouts" SET "sealed_paid_to" = "sealed_upi_id" WHERE "status" IN ('sent', 'confirmed');
