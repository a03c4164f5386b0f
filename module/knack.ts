import "./features/percentile/index.ts";
import "./features/proficiencies/index.ts";
import "./features/contests/index.ts";
import "./features/requests/index.ts";
import "./features/luck/index.ts";
import "./features/magic/index.ts";
import "./features/fatigue/index.ts";
import "./features/experience/index.ts";
import "./features/builder/index.ts";
import "./features/importer/index.ts";
import "./features/party/index.ts";
import "./features/commands/index.ts";
import { registerAPI } from "./api.ts";
import { start } from "./core/start.ts";

start();
registerAPI();
