CREATE TABLE "page_readings" (
	"hash" text PRIMARY KEY NOT NULL,
	"queued_at" timestamp (3) with time zone NOT NULL,
	"cards" jsonb,
	"fault" text
);
--> statement-breakpoint
ALTER TABLE "result_revisions" ADD COLUMN "more_evidence_urls" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "page_readings" ADD CONSTRAINT "page_readings_hash_images_hash_fk" FOREIGN KEY ("hash") REFERENCES "public"."images"("hash") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "page_readings_by_age" ON "page_readings" USING btree ("queued_at");