const formats = new Map<string, Intl.DateTimeFormat>();

/** Formats are slow to make, and a list of answers needs the same few many times over. */
export function dateFormat(locale: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = JSON.stringify([locale, options]);
  // The English here is British.
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale === "en" ? "en-GB" : locale, options);
  formats.set(key, format);
  return format;
}
