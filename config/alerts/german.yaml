# Calls for help in German, for a domain that is written in German. The words are in ../languages/de/.
version: 1
import: [alerts, german]
