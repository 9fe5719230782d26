export { default, generateMetadata } from "@/app/join/layout";
