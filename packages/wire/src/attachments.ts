import type { Attachment } from "@tl/core";
import { z } from "zod";
import { NO_STORAGE } from "./fields.js";

export const NO_FILE_IDS = `${NO_STORAGE}. Send the file's data or its URL`;
export const ONLY_PDFS = "the only files served are PDFs and plain text";

type Located = Pick<Attachment, "data" | "url" | "mediaType">;

/** A provider on the same machine might open any other scheme, such as `file:`. */
export const webUrl = z.string().regex(/^https?:\/\//i, "expected an http or https URL");

function dataOf(url: string): Located | undefined {
  const [prefix, mediaType] = /^data:([\w.+-]+\/[\w.+-]+)(?:;[\w-]+=[\w.-]+)*;base64,/i.exec(url.slice(0, 256)) ?? [];
  return prefix ? { mediaType: mediaType?.toLowerCase(), data: url.slice(prefix.length) } : undefined;
}

export const imageUrl = z.string().transform((url, ctx): Located => {
  const located = webUrl.safeParse(url).success ? { url } : dataOf(url);
  if (located && (located.url ?? located.mediaType?.startsWith("image/"))) return located;
  ctx.addIssue("expected an http or https URL, or data:image/TYPE;base64,DATA");
  return z.NEVER;
});

/** Base64, bare or in a data URL. */
export const fileData = z.string().transform((given, ctx): { text?: string; attachment?: Attachment } => {
  const { mediaType, data = given } = dataOf(given) ?? {};
  if (mediaType?.startsWith("text/")) return { text: Buffer.from(data, "base64").toString() };
  // `%PDF-` in base64.
  if (mediaType === "application/pdf" || data.startsWith("JVBERi")) return { attachment: { type: "pdf", data } };
  ctx.addIssue(ONLY_PDFS);
  return z.NEVER;
});
