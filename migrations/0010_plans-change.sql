CREATE TABLE "amendments" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "amendments_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"tournament_id" uuid NOT NULL,
	"changes" text[] NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "discord_posts" ADD COLUMN "amendment_id" bigint;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "amended_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "accepted_start" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "full_refund_until" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "amendments" ADD CONSTRAINT "amendments_tournament_id_tournaments_id_fk" FOREIGN KEY ("tournament_id") REFERENCES "public"."tournaments"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "amendments_by_tournament" ON "amendments" USING btree ("tournament_id","id");--> statement-breakpoint
CREATE TABLE "prize_winners" (
	"tournament_id" uuid NOT NULL,
	"rank" text NOT NULL,
	"award_name" text DEFAULT '' NOT NULL,
	"entry_id" uuid NOT NULL,
	"player_id" uuid,
	"amount" integer NOT NULL,
	"named" boolean DEFAULT false NOT NULL,
	CONSTRAINT "prize_winners_one_for_each_prize" PRIMARY KEY("tournament_id","rank","award_name")
);
--> statement-breakpoint
ALTER TABLE "payouts" DROP CONSTRAINT "payouts_one_for_each_prize";--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "reopenings" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "payouts" ADD COLUMN "award_name" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "payouts" ADD COLUMN "paid_before" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "payouts" ADD COLUMN "superseded" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "payouts" ADD COLUMN "overpaid" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "prize_winners" ADD CONSTRAINT "prize_winners_player_id_users_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "prize_winners" ADD CONSTRAINT "prize_winners_entry" FOREIGN KEY ("entry_id","tournament_id") REFERENCES "public"."entries"("id","tournament_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "payouts_one_unsent_for_each_prize" ON "payouts" USING btree ("tournament_id","rank","award_name") WHERE "payouts"."sent_at" is null;--> statement-breakpoint
CREATE INDEX "payouts_by_tournament" ON "payouts" USING btree ("tournament_id");--> statement-breakpoint
ALTER TABLE "payouts" ADD CONSTRAINT "payouts_differences" CHECK ("payouts"."paid_before" >= 0 and "payouts"."overpaid" between 0 and "payouts"."gross");--> statement-breakpoint
INSERT INTO "prize_winners" ("tournament_id", "rank", "entry_id", "player_id", "amount", "named")
SELECT "tournament_id", "rank", "entry_id", "player_id", "gross", "rank" = 'mvp' FROM "payouts";
