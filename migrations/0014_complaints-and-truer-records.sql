CREATE TABLE "complaints" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "complaints_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"user_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"subject_id" uuid NOT NULL,
	"part" text NOT NULL,
	"note" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "complaints_sent_once" UNIQUE("subject_id","kind","part","user_id"),
	CONSTRAINT "complaints_kind" CHECK ("complaints"."kind" in ('player', 'team', 'organization', 'tournament', 'series')),
	CONSTRAINT "complaints_part" CHECK ("complaints"."part" in ('name', 'picture', 'text', 'post'))
);
--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "winner_ids" jsonb;--> statement-breakpoint
ALTER TABLE "payouts" ADD COLUMN "sealed_earlier_upi_ids" text;--> statement-breakpoint
ALTER TABLE "payouts" ADD COLUMN "sealed_paid_to" text;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "used_generation" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "images" ADD COLUMN "check_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "profiles" ADD COLUMN "minor_until" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "matches" ADD COLUMN "called_off" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "complaints" ADD CONSTRAINT "complaints_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "complaints_by_user" ON "complaints" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "images_to_check" ON "images" USING btree ("check_at") WHERE "images"."check_at" is not null;--> statement-breakpoint
UPDATE "organizations" SET "bio" = NULL, "links" = '{}', "logo_url" = NULL, "banner_url" = NULL, "type" = NULL, "size" = NULL
WHERE NOT EXISTS (SELECT FROM "staff" WHERE "organization_id" = "organizations"."id" AND "role" = 'owner');--> statement-breakpoint
UPDATE "images" SET "check_at" = "created_at" WHERE "uploaded_by" IN (SELECT "id" FROM "users" WHERE "deleted_at" IS NOT NULL);--> statement-breakpoint
UPDATE "payouts" SET "sealed_paid_to" = "sealed_upi_id" WHERE "status" IN ('sent', 'confirmed');
