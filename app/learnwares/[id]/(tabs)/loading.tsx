export { default } from "@/app/spaces/[space]/loading";
