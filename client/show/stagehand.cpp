#include "client/show/show.hpp"
