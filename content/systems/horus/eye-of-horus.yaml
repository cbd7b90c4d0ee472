name: Eye of HORUS
text: As your turn starts, unless you are Jammed, every enemy within sensors is found if Hidden, and Scanned.
licence: pegasus
rank: 2
hardPoints: 2
