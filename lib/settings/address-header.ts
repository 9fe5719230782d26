/** Our server writes each request's path and query here, since Next.js does not tell a layout where it is. */
export const ADDRESS_HEADER = "x-pipsum-address";
