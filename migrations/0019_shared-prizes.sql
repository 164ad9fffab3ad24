DROP INDEX "payouts_one_unsent_for_each_prize";--> statement-breakpoint
ALTER TABLE "prize_winners" DROP CONSTRAINT "prize_winners_one_for_each_prize";--> statement-breakpoint
ALTER TABLE "prize_winners" ADD CONSTRAINT "prize_winners_once_for_each_entry" PRIMARY KEY("tournament_id","rank","award_name","entry_id");--> statement-breakpoint
ALTER TABLE "payouts" ADD COLUMN "shared" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "prize_winners" ADD COLUMN "shared" boolean DEFAULT false NOT NULL;--> statement-breakpoint
CREATE UNIQUE INDEX "payouts_one_unsent_for_each_winner" ON "payouts" USING btree ("tournament_id","rank","award_name","entry_id") WHERE "payouts"."sent_at" is null;--> statement-breakpoint
CREATE UNIQUE INDEX "payouts_one_unsent_unless_shared" ON "payouts" USING btree ("tournament_id","rank","award_name") WHERE "payouts"."sent_at" is null and not "payouts"."shared";--> statement-breakpoint
CREATE UNIQUE INDEX "prize_winners_one_unless_shared" ON "prize_winners" USING btree ("tournament_id","rank","award_name") WHERE not "prize_winners"."shared";