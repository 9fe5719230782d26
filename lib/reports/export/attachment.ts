/** The Content-Disposition header for a download. A class's name can hold anything, and a file's name cannot. */
export function attachment(fileName: string): string {
  const safe = fileName.replace(/[\p{C}"*/:<>?\\|]/gu, "_");
  const encoded = encodeURIComponent(safe).replace(/['()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `attachment; filename="${safe.replace(/[^ -~]|[%;]/gu, "_")}"; filename*=UTF-8''${encoded}`;
}
