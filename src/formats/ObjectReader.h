#pragma once

// For programs that include it by this path.
#include "core/ObjectReader.h"
