ALTER TABLE "stages" DROP CONSTRAINT "stages_format";--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "best_of" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "closing_best_of" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "rounds" integer;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "group_size" integer;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "legs" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "draws" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "third_place" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "grand_final_reset" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "map_pool" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "ready_minutes" integer DEFAULT 10 NOT NULL;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "veto_seconds" integer DEFAULT 45 NOT NULL;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "report_minutes" integer DEFAULT 10 NOT NULL;--> statement-breakpoint
ALTER TABLE "stages" ADD COLUMN "round_plans" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "stages" ADD CONSTRAINT "stages_format" CHECK ("stages"."format" in ('points', 'singleElimination', 'doubleElimination', 'roundRobin', 'swiss'));