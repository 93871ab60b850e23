// Gives the library its types. `scripts/site` puts the package's own code in this file's place.

import * as fflate from "fflate";

export default fflate;
