import { createHash, randomBytes } from "node:crypto";

export const newSecret = (): string => randomBytes(24).toString("base64url");

/** 192 random bits cannot be guessed, so unlike a password they need no slow hash. */
export const hashSecret = (secret: string): string => createHash("sha256").update(secret).digest("hex");
