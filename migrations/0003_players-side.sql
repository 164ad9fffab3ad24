CREATE FUNCTION letter_pairs(name text) RETURNS text[] LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
	RETURN ARRAY(SELECT substr(name, place, 2) FROM generate_series(1, length(name) - 1) AS place);
--> statement-breakpoint
CREATE TABLE "board_posts" (
	"game" text NOT NULL,
	"user_id" uuid,
	"team_id" uuid,
	"note" text NOT NULL,
	"posted_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "board_posts_teamId_unique" UNIQUE("team_id"),
	CONSTRAINT "board_posts_one_per_player" UNIQUE("user_id","game"),
	CONSTRAINT "board_posts_one_author" CHECK (("board_posts"."user_id" is null) <> ("board_posts"."team_id" is null))
);
--> statement-breakpoint
CREATE TABLE "consents" (
	"user_id" uuid NOT NULL,
	"version" text NOT NULL,
	"guardian_agrees" boolean NOT NULL,
	"given_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "consents_user_id_version_guardian_agrees_pk" PRIMARY KEY("user_id","version","guardian_agrees")
);
--> statement-breakpoint
ALTER TABLE "users" DROP CONSTRAINT "users_can_be_reached";--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "deleted_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "game_profiles" ADD COLUMN "selected" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "notifications" ADD COLUMN "about_id" uuid;--> statement-breakpoint
ALTER TABLE "profiles" ADD COLUMN "page_hidden" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "teams" ADD COLUMN "link_code" text;--> statement-breakpoint
ALTER TABLE "teams" ADD COLUMN "link_expires_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "board_posts" ADD CONSTRAINT "board_posts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "board_posts" ADD CONSTRAINT "board_posts_team_id_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."teams"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "consents" ADD CONSTRAINT "consents_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "board_posts_by_game" ON "board_posts" USING btree ("game","posted_at");--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_about_id_users_id_fk" FOREIGN KEY ("about_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "users_by_letter_pairs" ON "users" USING gin (letter_pairs(' ' || "search_name"));--> statement-breakpoint
CREATE INDEX "entries_by_team" ON "entries" USING btree ("team_id");--> statement-breakpoint
CREATE INDEX "notifications_about_user" ON "notifications" USING btree ("about_id") WHERE "notifications"."about_id" is not null;--> statement-breakpoint
CREATE INDEX "finishes_by_entry" ON "finishes" USING btree ("entry_id");--> statement-breakpoint
ALTER TABLE "teams" ADD CONSTRAINT "teams_linkCode_unique" UNIQUE("link_code");--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_can_be_reached" CHECK ((coalesce("users"."email", "users"."verified_phone") is null) = ("users"."deleted_at" is not null));