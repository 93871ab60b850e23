// Gives the decoder its types. `scripts/site` puts the package's own code in this file's place.

import * as xz from "xz-decompress";

export default xz;
