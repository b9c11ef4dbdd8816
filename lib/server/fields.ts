// The rules for what people type. Forms may import them, so nothing here needs a server.
import { z } from "zod";
import { DAY } from "../dock/time";

/** For a table that someone chooses to send. next.config.mjs allows actions a little more. */
export const MAX_SENT_TABLE_BYTES = 32 * 2 ** 20;
export const MIN_PASSWORD_LENGTH = 10;
export const MAX_PASSWORD_LENGTH = 128;

export const idSchema = z.int32().positive();

export const spaceNameSchema = z
  .string()
  .trim()
  .toLowerCase()
  .regex(
    /^[a-z0-9][a-z0-9_-]{0,63}$/,
    "A space's name has up to 64 letters (a to z), digits, hyphens and underscores, and starts with a letter or a digit.",
  );

/** "@" and "/" are kept for references such as owner/name@version. */
export const learnwareNameSchema = z
  .string()
  .trim()
  .regex(/^[^@/\p{Cc}]{1,100}$/u, 'A model\'s name has 1 to 100 characters, without "@" or "/".');

export const aliasSchema = z
  .string()
  .trim()
  .toLowerCase()
  .regex(
    /^(?!latest$|v\d+$)[a-z][a-z0-9_-]{0,39}$/,
    'An alias has up to 40 letters, digits, hyphens and underscores, starts with a letter, and is not "latest" or a version.',
  );

/** Why a person made a choice. */
export const noteSchema = z.string().trim().min(1, "Give a reason.").max(1000);

/** The date of some data, in milliseconds since 1970 UTC; now unless given. A later one would age all other evidence. */
export const dataDateSchema = z
  .int()
  .min(0)
  .refine((date) => date <= Date.now() + DAY, "The date of the data is in the future.")
  .optional()
  .transform((date) => Math.min(date ?? Infinity, Date.now()));

export const cardSchema = z.object({
  /** Markdown. */
  description: z.string().max(20_000).default(""),
  tags: z
    .array(z.string().trim().min(1).max(40))
    .max(20)
    .transform((tags) => [...new Set(tags)])
    .default([]),
  licence: z.string().trim().max(100).default(""),
});
export type Card = z.output<typeof cardSchema>;

export const idempotencyKeySchema = z
  .string()
  .regex(/^[ -~]{1,255}$/, "An idempotency key has 1 to 255 printable ASCII characters.");

export const emailSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .pipe(z.email("That is not an email address."));

export const passwordSchema = z
  .string()
  .min(MIN_PASSWORD_LENGTH, `A password needs at least ${MIN_PASSWORD_LENGTH} characters.`)
  .max(MAX_PASSWORD_LENGTH, `A password can have at most ${MAX_PASSWORD_LENGTH} characters.`);
