export { solve } from "../../index.ts";
