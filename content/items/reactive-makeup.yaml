name: Reactive Makeup
text: Face paint that shifts on a signal, or with your mood if you let it.
fields: [etiquette, pop-culture]
