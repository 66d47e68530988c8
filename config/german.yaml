# `common` in German, for a domain that is written in German. The words are in languages/de/.
version: 1
language: de
translation: de
import: common
