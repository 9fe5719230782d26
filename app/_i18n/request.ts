import { getRequestConfig } from "next-intl/server";
import { english } from "./english";

// Dates are always formatted with a class's own time zone. UTC is only the default that next-intl asks for.
export default getRequestConfig(() => ({ locale: "en", messages: english, timeZone: "UTC" }));
