CREATE TABLE "sheet_columns" (
	"organization_id" uuid NOT NULL,
	"headings_key" text NOT NULL,
	"headings" jsonb NOT NULL,
	"columns" jsonb NOT NULL,
	"saved_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "sheet_columns_organization_id_headings_key_pk" PRIMARY KEY("organization_id","headings_key")
);
--> statement-breakpoint
ALTER TABLE "sheet_columns" ADD CONSTRAINT "sheet_columns_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE no action ON UPDATE no action;