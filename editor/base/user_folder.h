#pragma once

#include "editor/base/settings.h"
