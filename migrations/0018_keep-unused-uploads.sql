UPDATE "images" SET "check_at" = NULL
WHERE "check_at" IS NOT NULL AND "uploaded_by" IN (SELECT "id" FROM "users" WHERE "deleted_at" IS NULL);
