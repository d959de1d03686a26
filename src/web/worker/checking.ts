export { check } from "../../index.ts";
