import { hashKey } from "@tanstack/react-query";
import { useState } from "react";

/** State that belongs to `subject`, and so reads as `initial` again once the subject is something else. */
export function useStateFor<Value>(subject: unknown[], initial: Value): [Value, (value: Value) => void] {
  const key = hashKey(subject);
  const [held, setHeld] = useState<{ key: string; value: Value }>();
  return [held?.key === key ? held.value : initial, (value) => setHeld({ key, value })];
}
