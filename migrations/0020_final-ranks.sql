ALTER TABLE "slots" ADD COLUMN "final_rank" integer;--> statement-breakpoint
ALTER TABLE "slots" ADD COLUMN "final_rank_out_of" integer;