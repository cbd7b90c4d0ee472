name: Omnihook
text: TODO
fields: [hacking, information-systems]
