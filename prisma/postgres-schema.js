/**
 * The same models for PostgreSQL. Prisma takes one provider to a schema, so the second is made from the first.
 * @param {string} schema The text of schema.prisma.
 */
export function postgresSchema(schema) {
  return schema
    .replace('provider = "sqlite"', 'provider = "postgresql"')
    .replace('"../lib/db/generated/sqlite"', '"./postgresql"');
}
