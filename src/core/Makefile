# Builds and installs the C library. It needs only a C compiler, with its binary tools, and make.
PREFIX ?= /usr/local
LIBDIR = $(PREFIX)/lib
INCLUDEDIR = $(PREFIX)/include
BUILD = ../../build/library
CFLAGS ?= -O2
OBJCOPY ?= objcopy

VERSION := $(shell sed -n 's/^  "version": "\(.*\)",$$/\1/p' ../../package.json)
# Raise it when a program that was built against the last release would break.
ABI = 0
# The rest are for the WebAssembly module, and the README.
SOURCES = $(filter-out wasm.c textbook.c probes.c reference.c,$(wildcard *.c))

ifeq ($(shell uname),Darwin)
LINKED = libstonegame.dylib
SHARED = libstonegame.$(ABI).dylib
NAMING = -dynamiclib -install_name '$(LIBDIR)/$(SHARED)'
# Its linker has already made the hidden names local.
LOCALIZE = true
else
LINKED = libstonegame.so
SHARED = libstonegame.so.$(ABI)
NAMING = -shared -Wl,-soname,$(SHARED)
LOCALIZE = $(OBJCOPY) --localize-hidden
endif

.PHONY: all install uninstall
.DELETE_ON_ERROR:
all: $(BUILD)/libstonegame.a $(BUILD)/$(SHARED)

$(BUILD)/%.o: %.c $(wildcard *.h)
	@mkdir -p $(BUILD)
	$(CC) -std=c11 $(CPPFLAGS) $(CFLAGS) -pthread -fPIC -fvisibility=hidden -fno-lto -c $< -o $@

# As one object, so that the static library too can keep its inner names to itself.
$(BUILD)/libstonegame.o: $(SOURCES:%.c=$(BUILD)/%.o)
	$(CC) -r -nostdlib $^ -o $@
	$(LOCALIZE) $@

$(BUILD)/libstonegame.a: $(BUILD)/libstonegame.o
	$(AR) rcs $@ $<

$(BUILD)/$(SHARED): $(BUILD)/libstonegame.o
	$(CC) $(CFLAGS) $(LDFLAGS) $(NAMING) -pthread $< -o $@

install: all
	install -d '$(DESTDIR)$(INCLUDEDIR)' '$(DESTDIR)$(LIBDIR)/pkgconfig'
	install -m 644 stone_game.h '$(DESTDIR)$(INCLUDEDIR)'
	install -m 644 $(BUILD)/libstonegame.a '$(DESTDIR)$(LIBDIR)'
	install -m 755 $(BUILD)/$(SHARED) '$(DESTDIR)$(LIBDIR)'
	ln -sf $(SHARED) '$(DESTDIR)$(LIBDIR)/$(LINKED)'
	printf '%s\n' 'prefix=$(PREFIX)' 'libdir=$(LIBDIR)' 'includedir=$(INCLUDEDIR)' '' \
		'Name: stonegame' 'Description: Solves take-away games, such as subtract a square' \
		'Version: $(VERSION)' 'Cflags: -I"$${includedir}"' 'Libs: -L"$${libdir}" -lstonegame' \
		'Libs.private: -pthread' > $(BUILD)/stonegame.pc
	install -m 644 $(BUILD)/stonegame.pc '$(DESTDIR)$(LIBDIR)/pkgconfig'

uninstall:
	rm -f '$(DESTDIR)$(INCLUDEDIR)/stone_game.h' '$(DESTDIR)$(LIBDIR)/pkgconfig/stonegame.pc'
	rm -f $(foreach file,libstonegame.a $(SHARED) $(LINKED),'$(DESTDIR)$(LIBDIR)/$(file)')
