import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LearnwareHeader } from "@/components/learnware/learnware-header";
import { fullName } from "@/components/learnware/naming";
import { type LearnwareProps, loadLearnware } from "../load-learnware";

type Props = Pick<LearnwareProps, "params">;

export async function generateMetadata(props: Props): Promise<Metadata> {
  return { title: fullName((await loadLearnware(props)).learnware) };
}

export default async function LearnwareLayout(props: Props & { children: ReactNode }): Promise<ReactNode> {
  return (
    <>
      <LearnwareHeader learnware={(await loadLearnware(props)).learnware} />
      {props.children}
    </>
  );
}
