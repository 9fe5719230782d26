// For queries that Prisma cannot express. Values are always sent as parameters, except through `raw`.
export { join, raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
