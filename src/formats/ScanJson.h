#pragma once

// For programs that include it by this path.
#include "lore/scan/ScanJson.h"
