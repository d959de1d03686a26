import { render } from "preact";
import { followAddress } from "./browser/address.ts";
import { listenToKeys } from "./browser/keys.ts";
import { cacheForOffline } from "./browser/offline.ts";
import { followPreferences } from "./browser/preferences.ts";
import { keepSaved } from "./browser/storage.ts";
import { acceptChosenFiles, acceptPastesAndDrops } from "./browser/transfers.ts";
import { App } from "./components/app.tsx";
import { keepJudging } from "./state/verdict.ts";

keepSaved();
followPreferences();
followAddress();
keepJudging();
listenToKeys();
acceptPastesAndDrops();
acceptChosenFiles();
render(<App />, document.getElementById("app") as HTMLElement);
cacheForOffline();
