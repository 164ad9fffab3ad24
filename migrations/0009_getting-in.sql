CREATE TABLE "answer_images" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"tournament_id" uuid NOT NULL,
	"uploaded_by" uuid NOT NULL,
	"webp" "bytea" NOT NULL,
	"answered" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "entry_forms" (
	"entry_id" uuid PRIMARY KEY NOT NULL,
	"phone" text,
	"email" text,
	"contact_edited" boolean DEFAULT false NOT NULL,
	"answers" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"answered_by" uuid,
	"invited_players" jsonb
);
--> statement-breakpoint
ALTER TABLE "lineups" DROP CONSTRAINT "lineups_entry";
--> statement-breakpoint
ALTER TABLE "lineups" DROP CONSTRAINT "lineups_entry_id_user_id_pk";--> statement-breakpoint
ALTER TABLE "lineups" ALTER COLUMN "user_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "lineups" ADD CONSTRAINT "lineups_entry_id_position_pk" PRIMARY KEY("entry_id","position");--> statement-breakpoint
ALTER TABLE "entries" ADD COLUMN "taken_over_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "entries" ADD COLUMN "has_pass" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "entries" ADD COLUMN "pass_generation" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "entries" ADD COLUMN "claim_generation" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "entries" ADD COLUMN "pass_sent_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "entries" ADD COLUMN "pass_opened_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "entries" ADD COLUMN "adults_declared_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "entries" ADD COLUMN "taken_out_uids" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "lineups" ADD COLUMN "claimed_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "scrim_series" ADD COLUMN "typed_lineups" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "typed_lineups" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "questions" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "email_domains" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "entry_code" text;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "unlisted" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "answer_images" ADD CONSTRAINT "answer_images_tournament_id_tournaments_id_fk" FOREIGN KEY ("tournament_id") REFERENCES "public"."tournaments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "answer_images" ADD CONSTRAINT "answer_images_uploaded_by_users_id_fk" FOREIGN KEY ("uploaded_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "entry_forms" ADD CONSTRAINT "entry_forms_entry_id_entries_id_fk" FOREIGN KEY ("entry_id") REFERENCES "public"."entries"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "entry_forms" ADD CONSTRAINT "entry_forms_answered_by_users_id_fk" FOREIGN KEY ("answered_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "entry_forms_by_author" ON "entry_forms" USING btree ("answered_by");--> statement-breakpoint
CREATE INDEX "answer_images_by_tournament" ON "answer_images" USING btree ("tournament_id");--> statement-breakpoint
CREATE INDEX "answer_images_by_uploader" ON "answer_images" USING btree ("uploaded_by");--> statement-breakpoint
ALTER TABLE "lineups" ADD CONSTRAINT "lineups_entry" FOREIGN KEY ("entry_id","tournament_id") REFERENCES "public"."entries"("id","tournament_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "game_profiles_by_uid" ON "game_profiles" USING btree ("uid");--> statement-breakpoint
ALTER TABLE "lineups" ADD CONSTRAINT "lineups_player_has_one_place" UNIQUE("entry_id","user_id");--> statement-breakpoint
UPDATE "entries" SET "has_pass" = true WHERE "registered_by" IS NULL;
