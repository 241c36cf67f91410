import { signal } from "@preact/signals";

/** A failure that belongs to no control. */
export const notice = signal<string>();

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

export const noticeAs = (activity: string) => (error: unknown) => {
  notice.value = `${activity}: ${messageOf(error)}`;
};
